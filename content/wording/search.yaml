open: Search
shortcut: Ctrl K
field: Search the site
close: Close search
hint: Search pages, posts, guides and documentation.
loading: Loading search...
failed: Search could not be loaded. Check your connection and try again.
retry: Try again
empty: Nothing found for “{query}”. Try fewer or different words.
one: 1 result
many: "{count} results"
best: The best {shown} of {count} results
results: Search results
planKeywords: plan, price, pricing, cost, subscription
