// What the site gives a bot in JavaScript, and Node does not.
const fs = require("fs");
const { format } = require("util");

let unread = "";

globalThis.readline = () => {
  const chunk = Buffer.alloc(4096);
  while (!unread.includes("\n")) {
    const size = fs.readSync(0, chunk);
    if (!size) process.exit();
    unread += chunk.toString("utf8", 0, size);
  }
  const end = unread.indexOf("\n");
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
};

// A bot never returns to the event loop, so what it prints must be written at once.
const writer = (descriptor) => (...values) => void fs.writeSync(descriptor, format(...values) + "\n");
globalThis.print = console.log = writer(1);
globalThis.printErr = console.error = console.warn = writer(2);
