readTime: "{minutes} min read"
contents: On this page
updated: Last updated {date}
related: Keep reading
readMore: Read More
readGuide: Read now
readCaseStudy: Read Full Case Study
download: Download Now
results: Results
sampleNotice: This page is sample material, written to show the format.
headingLink: Link to {heading}
table: Table
note: Note
tip: Tip
important: Important
warning: Warning
caution: Caution
tabs: Documentation topics
searchLabel: Search the blog
searchPlaceholder: Search articles...
featured: Featured Article
recent: Recent Articles
empty: No articles found matching your search.
noPosts: The first articles are on their way.
clearFilters: Clear Filters
searchFailed: The list of articles could not be loaded. Check your connection.
retry: Try again
showMore: Show more
