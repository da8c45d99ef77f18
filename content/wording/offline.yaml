title: You are offline
text: This page is not saved on your device. Pages that you have already opened still work, and this one will load once you are connected again.
retry: Try again
