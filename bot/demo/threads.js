// Appended to the preview's script: going into a thread and back.
{
  const header = document.querySelector(".channel-header");
  const back = document.createElement("button");
  const picker = document.createElement("select");
  Object.assign(back, { id: "thread-back", type: "button", textContent: "‹", hidden: true });
  Object.assign(picker, { id: "thread-picker", hidden: true });
  back.setAttribute("aria-label", "Back to the channel");
  picker.setAttribute("aria-label", "Threads");
  const look = { height: "36px", flex: "none", color: "inherit", background: "#404249" };
  for (const control of [back, picker]) {
    Object.assign(control.style, look, { border: "0", borderRadius: "6px", cursor: "pointer" });
  }
  Object.assign(back.style, { width: "36px", fontSize: "24px", lineHeight: "1" });
  Object.assign(picker.style, { width: "104px", marginLeft: "auto" });
  header.prepend(back);
  header.append(picker);

  const threads = () => state.snapshot?.threads ?? [];
  const goTo = (id) => {
    if (id === state.snapshot?.channelId) return;
    dispatch("viewer", { viewer_id: state.viewerId, channel_id: id });
  };

  back.addEventListener("click", () => goTo(state.snapshot.homeId));
  picker.addEventListener("change", () => {
    goTo(picker.value);
    picker.value = "";
  });
  document.getElementById("channel-message-list").addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='https://discord.com/channels/']");
    const mention = event.target.closest("[data-channel]");
    if (!link && !mention) return;
    event.preventDefault();
    goTo(link ? new URL(link.href).pathname.split("/")[3] : mention.dataset.channel);
  }, true);

  let listed = "";
  setInterval(() => {
    if (!state.snapshot) return;
    back.hidden = state.snapshot.channelId === state.snapshot.homeId;
    picker.hidden = threads().length === 0;
    if (listed === JSON.stringify(threads())) return;
    listed = JSON.stringify(threads());
    const title = Object.assign(new Option(`Threads (${threads().length})`, ""), { hidden: true });
    picker.replaceChildren(title, ...threads().map(({ id, name }) => new Option(name, id)));
  }, 100);
}
