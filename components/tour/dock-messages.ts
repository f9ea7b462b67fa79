export const TOUR_DOCK_MESSAGES = {
  label: { en: "Walkthrough", zh: "导览" },
  previous: { en: "Back", zh: "上一步" },
  next: { en: "Next", zh: "下一步" },
  finish: { en: "Finish", zh: "完成" },
  close: { en: "Close the walkthrough", zh: "关闭导览" },
  presenter: { en: "Presenter view", zh: "演示模式" },
  showMe: { en: "Show me", zh: "带我过去" },
};
