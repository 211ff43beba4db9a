-- Writes a value that is gone at once, to learn whether the store takes writes.
redis.call('SET', KEYS[1], ARGV[1], 'PX', 1)
