import { messages } from "../../i18n/language";

const some = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
const zh = (count: number) => count.toLocaleString("zh");

export const useMessages = messages(
  {
    summary: (songs: number, model: string) => `${some(songs, "song")}${model && ` · ${model}`}`,
    importFirst: "Import songs with audio to see them on a map.",
    noClusters: "No clusters yet. Until there are, songs are handed out in the order of import.",
    noWorker: (songs: number) =>
      `No running worker can embed songs, with ${some(songs, "song")} waiting. Start one:`,
    coming: (songs: number) => `${some(songs, "song")} still to be placed on the map.`,
    notEmbedded: (songs: number) => `${some(songs, "song")} could not be embedded.`,
    otherModel: (songs: number) =>
      `${some(songs, "song")} embedded by another model. Redo the stage with one model for all.`,
    failed: (error: string) => `Clustering failed and will be tried again: ${error}`,
    mapLabel: "Map of the songs. The list of clusters that follows holds the same songs.",
    howToRead:
      "Each dot is a song and each disc a cluster, with its most typical songs in the middle. " +
      "Discs that are close sound alike. Scroll to zoom, and drag to move.",
    clickToListen: "Pick a song on the map or in the list to listen to it.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    showAll: "Show all",
    clusters: "Cluster",
    choose: (count: number) => `Choose from ${some(count, "cluster")}`,
    cluster: (number: number) => `Cluster ${number}`,
    entry: (number: number, songs: number, title: string) =>
      `${number} · ${some(songs, "song")} · ${title}`,
    spread: "Spread over annotators",
    whySpread:
      "One person's habits should not colour one kind of music. " +
      "“At random” is what to expect if each person had drawn as many songs by lot.",
    noWork: "Nobody has worked on these songs yet.",
    basis: (kind: string, tasks: number, annotators: number) =>
      `${kind}: ${some(tasks, "task")}, ${some(annotators, "annotator")}`,
    actual: "This campaign",
    random: "At random",
    figures: {
      annotators_a_cluster: "Annotators per cluster",
      clusters_an_annotator: "Clusters per annotator",
      repeats: "Tasks that repeat a person's cluster",
    },
  },
  {
    summary: (songs, model) => `${zh(songs)} 首歌${model && ` · ${model}`}`,
    importFirst: "导入带音频的歌曲后，就能在地图上看到它们。",
    noClusters: "还没有聚类。在此之前，歌曲按导入顺序分发。",
    noWorker: (songs) => `有 ${zh(songs)} 首歌在等待，但没有能提取向量的工作进程。请启动一个：`,
    coming: (songs) => `还有 ${zh(songs)} 首歌即将加入地图。`,
    notEmbedded: (songs) => `有 ${zh(songs)} 首歌未能提取向量。`,
    otherModel: (songs) => `有 ${zh(songs)} 首歌的向量来自其他模型。请用同一个模型重做这一步。`,
    failed: (error) => `聚类失败，稍后会重试：${error}`,
    mapLabel: "歌曲地图。后面的聚类列表包含同样的歌曲。",
    howToRead:
      "每个点是一首歌，每个圆盘是一个聚类，最典型的歌在中间。相邻的圆盘听起来相近。滚动可缩放，拖动可平移。",
    clickToListen: "在地图或列表中选一首歌即可试听。",
    zoomIn: "放大",
    zoomOut: "缩小",
    showAll: "显示全部",
    clusters: "聚类",
    choose: (count) => `从 ${zh(count)} 个聚类中选择`,
    cluster: (number) => `聚类 ${number}`,
    entry: (number, songs, title) => `${number} · ${zh(songs)} 首 · ${title}`,
    spread: "在标注员之间的分布",
    whySpread:
      "同一类音乐不应只带着某一个人的习惯。“随机分配”是每人随机抽取同样多的歌曲时的期望值。",
    noWork: "还没有人标注过这些歌。",
    basis: (kind, tasks, annotators) => `${kind}：${zh(tasks)} 个任务，${zh(annotators)} 位标注员`,
    actual: "实际",
    random: "随机分配",
    figures: {
      annotators_a_cluster: "每个聚类的标注员数",
      clusters_an_annotator: "每位标注员的聚类数",
      repeats: "同一人重复遇到同一聚类的任务",
    },
  },
);
