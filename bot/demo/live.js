// Appended to the preview's script: what a Discord client does and the preview does not.
{
  window.fourhandDeck = {};
  for (const [name, png] of Object.entries(deckImages)) {
    const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
    window.fourhandDeck[name] = URL.createObjectURL(new Blob([bytes], { type: "image/png" }));
  }

  const relative = new Intl.RelativeTimeFormat("en");
  const units = [["day", 86400], ["hour", 3600], ["minute", 60], ["second", 1]];

  const countDown = () => {
    for (const stamp of document.querySelectorAll("time.discord-timestamp")) {
      // A date or a time of day stays as it is.
      if (/\d[:/]\d|\d{4}/.test(stamp.textContent)) continue;
      const seconds = (Date.parse(stamp.dateTime) - Date.now()) / 1000;
      const [unit, size] = units.find(([, size]) => Math.abs(seconds) >= size) ?? units.at(-1);
      const words = relative.format(Math.round(seconds / size), unit);
      if (stamp.textContent !== words) stamp.textContent = words;
    }
  };

  // Follow the newest message, unless the visitor has scrolled away from it.
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  let following = true;
  let touchedAt = 0;
  for (const gesture of ["wheel", "touchmove", "keydown"]) {
    timeline.addEventListener(gesture, () => { touchedAt = Date.now(); }, { passive: true });
  }
  timeline.addEventListener("pointerdown", (event) => {
    if (event.target === timeline) touchedAt = Date.now();
  });
  timeline.addEventListener("scroll", () => {
    if (Date.now() - touchedAt > 1500) return;
    following = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight < 40;
  });
  messages.addEventListener("click", (event) => {
    if (event.target.closest("button")) [following, touchedAt] = [true, 0];
  }, true);

  const follow = () => {
    if (!following || Date.now() - touchedAt < 1500) return;
    // Scrolling would close a menu that the visitor has open.
    if (messages.querySelector("[role=combobox][aria-expanded=true]")) return;
    timeline.scrollTop = timeline.scrollHeight;
    document.getElementById("new-messages").hidden = true;
  };

  // Enter sends a command as it stands, rather than opening its first option.
  const composer = document.getElementById("channel-composer");
  composer.style.gridTemplateColumns = "minmax(0, 1fr)";
  let lastKey = "";
  document.addEventListener("keydown", (event) => {
    const chosen = lastKey.startsWith("Arrow");
    lastKey = event.key;
    if (event.key !== "Enter" || chosen || !event.target.closest(".command-chip")) return;
    event.preventDefault();
    event.stopPropagation();
    composer.requestSubmit();
  }, true);

  // The preview turns any button blue under the pointer, which would change a card's suit.
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  for (const rule of rules) {
    if (!/component-button.*:(hover|active)/.test(rule.selectorText ?? "")) continue;
    rule.style.removeProperty("background");
    rule.style.removeProperty("background-color");
    rule.style.filter = "brightness(0.88)";
  }

  new MutationObserver(() => {
    countDown();
    requestAnimationFrame(follow);
    requestAnimationFrame(() => fitOpenDropdowns());
  }).observe(messages, { childList: true, subtree: true });
  setInterval(countDown, 250);
}
