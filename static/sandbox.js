// In a sandboxed frame WebKit matches nothing to 'self', and the runtime could not load. There
// this writes the same policy with the page's own host, and opens a comment that swallows the
// one that follows in index.html.

if (origin === "null") {
  const policy = SITE.policy.replaceAll("'self'", location.origin);
  document.write(`<meta http-equiv="Content-Security-Policy" content="${policy}"><!--`);
}
