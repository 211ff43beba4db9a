/** Stands in for the device's speech, which a headless browser lacks. Call it before `open`. */
export const giveVoices = (page, languages) =>
  page.addInitScript((languages) => {
    window.spoken = [];
    window.changeVoices = (others) => {
      languages = others;
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    };
    speechSynthesis.getVoices = () => languages.map((lang) => ({ lang, localService: true }));
    speechSynthesis.cancel = () => window.spoken.push("cancel");
    speechSynthesis.speak = ({ lang, text }) => window.spoken.push(`${lang}: ${text}`);
  }, languages);

export const spoken = (page) => page.evaluate(() => window.spoken);
