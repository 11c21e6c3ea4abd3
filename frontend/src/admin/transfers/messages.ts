import { messages } from "../../i18n/language";

const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const useMessages = messages(
  {
    drop: "Drop files, folders or archives here",
    accepted:
      "Audio (MP3, FLAC, WAV, M4A and others) with lyrics of the same name (LRC, SRT or TXT), or a MuChin release. ZIP and TAR archives are opened for you.",
    chooseFiles: "Choose files",
    chooseFolder: "Choose a folder",
    unreadable: "The browser could not read what was dropped. Choose it with a button instead.",
    chosen: (files: number, size: string) => `${counted(files, "file")}, ${size}`,
    sent: (files: number, size: string) => `Sent: ${counted(files, "file")}, ${size}`,
    instrumental: "Import audio that has no lyrics as instrumental, instead of refusing it",
    upload: "Upload and import",
    uploading: "Uploading…",
    keepOpen: "You can use the other pages meanwhile, but keep this tab open.",
    retry: "Send the rest and import",
    importArrived: "Import only what arrived",
    stop: "Stop",
    clear: "Clear",
    notUploaded: (files: number) => `${counted(files, "file")} could not be uploaded.`,
    failedUploads: "Not uploaded",
    connectionLost: "The connection broke, or the file can no longer be read.",
    serverAnswered: (status: number) => `The server answered with error ${status}.`,
    cause: "Cause",
    showAll: (rows: number) => `Show all ${rows}`,

    states: { queued: "Queued", running: "Running", done: "Done", failed: "Failed" },
    waitsForWorker: "Waiting for a background worker.",
    imports: "Imports",
    noImports: "Nothing has been imported from the browser yet.",
    report: (added: number, duplicates: number, refused: number) =>
      `${counted(added, "song")} added, ${counted(duplicates, "duplicate")} skipped, ${counted(refused, "file")} refused`,
    seeSongs: "See the songs",
    refused: "Refused file",
    renamed: "File whose ID was taken",
    newId: "Imported as",

    exports: "Exports",
    noExports: "Nothing has been exported yet.",
    formats: {
      jsonl: {
        name: "JSONL",
        about: "One song a line, with its accepted structure and descriptions. No audio.",
      },
      muchin: {
        name: "MuChin",
        about: "A ZIP in the layout of the MuChin release: a folder for each song. No audio.",
      },
      analysis: {
        name: "Analysis",
        about: "A ZIP of what the models made: times, themes, lead sheets and embeddings.",
      },
    },
    exportAs: (format: string) => `Export ${format}`,
    download: (filename: string) => `Download ${filename}`,
    contents: (songs: number, size: string) => `${counted(songs, "song")}, ${size}`,
  },
  {
    drop: "把文件、文件夹或压缩包拖到这里",
    accepted:
      "音频（MP3、FLAC、WAV、M4A 等）及同名的歌词（LRC、SRT 或 TXT），或 MuChin 数据集。ZIP 和 TAR 压缩包会自动解开。",
    chooseFiles: "选择文件",
    chooseFolder: "选择文件夹",
    unreadable: "浏览器无法读取拖入的内容，请改用按钮选择。",
    chosen: (files, size) => `${files} 个文件，${size}`,
    sent: (files, size) => `已上传 ${files} 个，${size}`,
    instrumental: "没有歌词的音频按纯音乐导入，而不是拒收",
    upload: "上传并导入",
    uploading: "上传中…",
    keepOpen: "期间可以使用其他页面，但不要关闭这个标签页。",
    retry: "续传并导入",
    importArrived: "只导入已上传的",
    stop: "停止",
    clear: "清空",
    notUploaded: (files) => `有 ${files} 个文件上传失败。`,
    failedUploads: "上传失败的文件",
    connectionLost: "连接中断，或文件已无法读取。",
    serverAnswered: (status) => `服务器返回了错误 ${status}。`,
    cause: "原因",
    showAll: (rows) => `显示全部 ${rows} 个`,

    states: { queued: "排队中", running: "进行中", done: "已完成", failed: "失败" },
    waitsForWorker: "等待后台进程处理。",
    imports: "导入记录",
    noImports: "还没有通过浏览器导入过歌曲。",
    report: (added, duplicates, refused) =>
      `新增 ${added} 首，跳过重复 ${duplicates} 首，拒收 ${refused} 个文件`,
    seeSongs: "查看歌曲",
    refused: "拒收的文件",
    renamed: "ID 已被占用的文件",
    newId: "导入后的 ID",

    exports: "导出记录",
    noExports: "还没有导出过数据。",
    formats: {
      jsonl: { name: "JSONL", about: "每行一首歌，包含已通过的结构和描述。不含音频。" },
      muchin: {
        name: "MuChin",
        about: "按 MuChin 数据集布局打包的 ZIP，每首歌一个文件夹。不含音频。",
      },
      analysis: {
        name: "分析结果",
        about: "模型生成的对齐时间、主题、功能谱和向量，打包为 ZIP。不含音频。",
      },
    },
    exportAs: (format) => `导出 ${format}`,
    download: (filename) => `下载 ${filename}`,
    contents: (songs, size) => `${songs} 首歌，${size}`,
  },
);
