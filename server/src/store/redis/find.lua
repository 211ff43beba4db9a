-- Reads the id that a class's code stands for.
return redis.call('GET', KEYS[1])
