"""The system's Chromium, with nothing running but the pages asked for."""

import shutil

PROGRAM = shutil.which("chromium") or shutil.which("google-chrome")
MISSING = "no chromium on PATH: apt install chromium fonts-noto-cjk"
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--autoplay-policy=no-user-gesture-required",
    # Each new profile would also render the browser's own address bar, which doubles its cost.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,"
    "PreloadTopChromeWebUI,MediaRouter,OptimizationHints,Translate,PaintHolding",
]
