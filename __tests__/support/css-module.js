// Stands in for a CSS Module: each class is its own name.
module.exports = new Proxy({}, { get: (_, name) => name });
