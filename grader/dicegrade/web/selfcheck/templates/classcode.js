// The link carries the class code after "#", which no server or proxy logs.
// Session storage outlasts a reload, and leaves nothing for the next person at a lab's machine.
function recall(key) {
  try { return JSON.parse(sessionStorage.getItem(key)); } catch { return null; }
}

function remember(key, value) {
  try { sessionStorage.setItem(key, JSON.stringify(value)); return true; } catch { return false; }
}

const linkedCode = new URLSearchParams(location.hash.slice(1)).get("code");
if (linkedCode) remember("code", linkedCode);

