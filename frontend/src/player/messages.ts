import { messages } from "../i18n/language";

export const useMessages = messages(
  {
    player: "Player",
    play: "Play",
    pause: "Pause",
    toggle: "Play or pause",
    back: "Back 3 seconds",
    forward: "Forward 3 seconds",
    slower: "Slower",
    faster: "Faster",
    position: "Position",
    speed: "Speed",
    noAudio: "This song has no audio.",
    failed: "The audio did not load.",
    retry: "Load it again",
  },
  {
    player: "播放器",
    play: "播放",
    pause: "暂停",
    toggle: "播放／暂停",
    back: "后退 3 秒",
    forward: "前进 3 秒",
    slower: "减速",
    faster: "加速",
    position: "播放位置",
    speed: "倍速",
    noAudio: "这首歌没有音频。",
    failed: "音频加载失败。",
    retry: "重新加载",
  },
);
