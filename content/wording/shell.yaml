skip: Skip to main content
home: Home
menu: Menu
mainNavigation: Main
footerNavigation: Footer
breadcrumbs: Breadcrumbs
login: Login
logout: Logout
copyright: © {{site.name}}. For authorised security testing only.
seeAll: See all {count}
backHome: Back to Home
redirecting: Redirecting to the Web App...
moved: This page has moved
continue: Continue
notFound: That page does not exist, so we brought you to the home page.
copy: Copy
copied: Copied
copyFailed: Your browser blocked copying. Select the text and copy it by hand.
pauseAnimation: Pause animation
playAnimation: Play animation
source: Source
illustrative: Illustrative
stars: "{count} out of 5 stars"
challenge: Challenge
solution: Solution
result: Result
available: "{count} Available"
comingSoon: Coming soon
feature: Feature
price: Price
yourPlan: Your plan
all: All
filter: Filter
shown: "{count} shown"
pagination: Pages
previous: Previous
next: Next
pageOf: Page {page} of {pages}
