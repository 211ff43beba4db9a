-- Stores a room if its revision is still the one to replace, renews its expiry, and publishes.
-- Gives the outcome, and who is present.
local room, leases, index = KEYS[1], KEYS[2], KEYS[3]
local channel, wakeup, replaces, revision, text = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local life, max_rooms, subscriptions = tonumber(ARGV[6]), tonumber(ARGV[7]), ARGV[8]

if (redis.call('HGET', room, 'revision') or '') ~= replaces then return { 'overtaken', {} } end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if replaces == '' and redis.call('ZCOUNT', index, now, '+inf') >= max_rooms then return { 'full', {} } end

redis.call('HSET', room, 'revision', revision, 'room', text)
if subscriptions then redis.call('HSET', room, 'subscriptions', subscriptions) end
redis.call('PEXPIRE', room, life)
redis.call('ZADD', index, now + life, room)
redis.call('ZREMRANGEBYSCORE', index, 0, now)
redis.call('PUBLISH', channel, wakeup)
return { 'stored', redis.call('ZRANGE', leases, now + 1, '+inf', 'BYSCORE') }
