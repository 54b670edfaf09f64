// Copy and Download, for the text of a feed.

async function copyText(text, host) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A lab served over plain HTTP, or in a frame, may have no clipboard but the old one.
    const area = element("textarea", host, { value: text });
    area.select();
    const copied = document.execCommand("copy");
    area.remove();
    return copied;
  }
}

function downloadText(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/x-python;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

async function renderHandover({ model, el }) {
  const feed = await feedOf(model);
  const host = element("div", el, { className: "sb-handover" });
  const button = (textContent, style, onclick) => element("button", host, { textContent, onclick, className: `jupyter-button widget-button ${style}` });
  button("Copy", "mod-primary", async () => {
    said.textContent = (await copyText(feed.get("text"), host)) ? "Copied" : "The browser refused to copy: use Download";
  });
  button("Download", "", () => downloadText(feed.get("text"), model.get("file_name")));
  const said = element("span", host, { className: "sb-note", role: "status" });
  const forget = () => (said.textContent = "");
  feed.on("change:text", forget);
  return () => feed.off("change:text", forget);
}
