-- Takes a turn that lasts some milliseconds and gives 0, or else gives what is left of the last.
if redis.call('SET', KEYS[1], '', 'NX', 'PX', ARGV[1]) then return 0 end
return math.max(redis.call('PTTL', KEYS[1]), 1)
