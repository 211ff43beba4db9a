/**
 * Stands in for the device's speech, which a headless browser lacks, with the rules of the
 * strictest: iOS. Each voice is a tag, or its properties. Call it before `open`.
 */
export const giveVoices = (page, voices) =>
  page.addInitScript((voices) => {
    const queue = [];
    let [isInTap, isUnlocked, hasJustCancelled] = [false, false, false];
    window.spoken = [];
    window.setVoices = (others) => (voices = others);
    window.endLine = () => queue.shift();
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => (isInTap = true), true);
    for (const type of ["click", "touchend"])
      addEventListener(type, () => setTimeout(() => (isInTap = false), 50));

    Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { writable: true });
    Object.defineProperty(speechSynthesis, "speaking", { get: () => queue.length > 0 });
    speechSynthesis.getVoices = () =>
      voices.map((voice) => ({
        localService: true,
        default: false,
        ...(voice.lang ? voice : { lang: voice }),
      }));
    speechSynthesis.cancel = () => {
      window.spoken.push("cancel");
      queue.length = 0;
      hasJustCancelled = true;
      setTimeout(() => (hasJustCancelled = false), 50);
    };
    speechSynthesis.speak = ({ lang, voice, text }) => {
      isUnlocked ||= isInTap;
      if (!text || !isUnlocked || hasJustCancelled) return;
      queue.push(text);
      window.spoken.push(`${voice?.name ?? lang}: ${text}`);
    };
  }, voices);

/** What has been heard, and each cut. */
export const spoken = (page) => page.evaluate(() => window.spoken);
