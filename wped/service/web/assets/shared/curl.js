// The panel that shows the last request as a curl command.

import { byId } from "./dom.js";
import { hasApiKey } from "./service.js";

const quoteForShell = (text) => `'${text.replaceAll("'", "'\\''")}'`;
const escapeCharacter = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export function showCurl(path, body) {
  // JSON leaves these control characters unescaped, and a terminal would act on them.
  const json = JSON.stringify(body).replace(/[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g, escapeCharacter);
  const command = [
    `curl ${quoteForShell(new URL(path, document.baseURI).href)}`,
    hasApiKey() && '-H "X-API-Key: ${WPED_API_KEY:?Set it to the API key}"',
    "-H 'Content-Type: application/json'",
    // Linux limits an argument to 128 KiB. The quoted delimiter disables expansion, and cannot
    // occur in the body, which is one line that starts with a brace.
    "--data-binary @- <<'JSON'",
  ];
  byId("curl").textContent = `${command.filter(Boolean).join(" \\\n  ")}\n${json}\nJSON\n`;
  byId("curl-key-note").hidden = !hasApiKey();
  byId("copy").textContent = "Copy";
}

export async function copyCurl() {
  try {
    await navigator.clipboard.writeText(byId("curl").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    // Browsers offer the clipboard only over HTTPS and on localhost.
    getSelection().selectAllChildren(byId("curl"));
    byId("copy").textContent = "Selected: now copy it";
  }
}
