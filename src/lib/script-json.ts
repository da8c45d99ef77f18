/** JSON for a script element, which a `</script>` in any of its texts would otherwise end. */
export const scriptJson = (value: object) => JSON.stringify(value).replaceAll('<', '\\u003c');
