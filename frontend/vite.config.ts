import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";

export default defineConfig({
  base: "/static/app/",
  plugins: [
    react(),
    compression({ algorithms: ["gzip", "brotliCompress"], include: /\.(js|css)$/ }),
  ],
  build: {
    outDir: "../caimap/static/app",
    emptyOutDir: true,
    // A content security policy may forbid `data:` addresses.
    assetsInlineLimit: 0,
  },
});
