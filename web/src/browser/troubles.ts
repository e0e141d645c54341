/** What the player is told when the engine cannot do all that it should. */

export const TROUBLES = {
  full:
    "This browser’s storage is full, so no move can be made, and the clocks are stopped. Your games are safe as they " +
    "stand. To go on, save a game to a file and delete it here, or make room on this device.",
  unavailable:
    "This browser cannot store games just now, so none can be started or played on. Check that it lets this site " +
    "store data (the setting is with those for cookies), and that the device has room; or use another browser.",
  otherVersion:
    "Another version of Hexumpire is open in another tab or window. Close that one, or reload both, to go on here. " +
    "Your games are safe.",
  newerFormat: "Your games were stored by a newer version of Hexumpire. Reload this page to get it. They are safe.",
  noReport: "The page for reports could not be fetched. The study is kept: try again when you are online.",
  crashed:
    "The referee stopped, perhaps for lack of memory, and has started again. That was not done; all else is safe.",
};

export const cannotStart = (cause: string) => `The referee cannot start: ${cause}. Your games have not been changed.`;
