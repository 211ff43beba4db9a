-- Renews or ends a lease, then reads a room and who is present.
local room, leases = KEYS[1], KEYS[2]
local channel, wakeup, known, holder, lasts = ARGV[1], ARGV[2], ARGV[3], ARGV[4], tonumber(ARGV[5])

-- The store's clock, so that the servers' need not agree.
local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)

local changes = redis.call('ZREMRANGEBYSCORE', leases, 0, now)
if lasts > 0 then
  changes = changes + redis.call('ZADD', leases, now + lasts, holder)
  redis.call('PEXPIREAT', leases, redis.call('ZRANGE', leases, -1, -1, 'WITHSCORES')[2])
else
  changes = changes + redis.call('ZREM', leases, holder)
end
if changes > 0 then redis.call('PUBLISH', channel, wakeup) end

local revision = redis.call('HGET', room, 'revision')
local text = revision ~= known and redis.call('HGET', room, 'room')
local subscriptions = text and redis.call('HGET', room, 'subscriptions')
return { revision, text, subscriptions, redis.call('ZRANGE', leases, 0, -1) }
