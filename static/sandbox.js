// In a sandboxed frame WebKit matches nothing to 'self', and the runtime could not load. There
// this writes the same policy with the page's own host, and opens a comment that swallows the
// one that follows in index.html. It shares a script with guard.js, and so its old syntax.

var policy = SITE.policy.replace(/'self'/g, location.origin);

if (self.origin === "null") {
  document.write(`<meta http-equiv="Content-Security-Policy" content="${policy}"><!--`);
}
