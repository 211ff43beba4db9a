self.oninstall = (event) => event.waitUntil(caches.open("page").then((cache) => cache.add("./")));
self.onactivate = (event) => event.waitUntil(self.clients.claim());
self.onfetch = (event) => event.respondWith(caches.match("./"));
