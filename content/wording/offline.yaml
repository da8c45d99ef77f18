title: You are offline
text: This page is not saved on your device. Pages that you have already opened still work. Try this one again once you are connected.
retry: Try again
