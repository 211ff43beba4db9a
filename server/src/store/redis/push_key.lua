-- Gives the stored key, having stored this one if there was none. A full store refuses even
-- `SET NX`, so it reads first.
local stored = redis.call('GET', KEYS[1])
if stored then return stored end
redis.call('SET', KEYS[1], ARGV[1])
return ARGV[1]
