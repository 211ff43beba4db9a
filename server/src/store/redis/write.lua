-- Stores a room if its revision is still the one to replace, renews its expiry, and publishes.
-- Gives the outcome, and who is present.
local room, leases, index, code = KEYS[1], KEYS[2], KEYS[3], KEYS[4]
local channel, wakeup, replaces = ARGV[1], ARGV[2], ARGV[3]
local life, longest_life, max_rooms = tonumber(ARGV[4]), ARGV[5], tonumber(ARGV[6])
-- The room's id if it is a class, or else nothing.
local class = ARGV[7]

if (redis.call('HGET', room, 'revision') or '') ~= replaces then return { 'overtaken', {} } end
if class ~= '' and (redis.call('GET', code) or class) ~= class then return { 'overtaken', {} } end

local time = redis.call('TIME')
local now = time[1] * 1000 + math.floor(time[2] / 1000)
if replaces == '' and redis.call('ZCOUNT', index, now, '+inf') >= max_rooms then return { 'full', {} } end

-- Each further key is a queue, and has two arguments: a seat, and when it is due or nothing.
-- The rest are the room's fields. They go first, since a full store refuses only a script's first
-- write, and only if that takes memory.
local queues = #KEYS - 4
for field = 8 + 2 * queues, #ARGV, 2 do
  redis.call('HSET', room, ARGV[field], ARGV[field + 1])
end
for number = 1, queues do
  local queue, seat, due = KEYS[4 + number], ARGV[6 + 2 * number], ARGV[7 + 2 * number]
  if due == '' then
    redis.call('ZREM', queue, seat)
  else
    redis.call('ZADD', queue, due, seat)
    redis.call('PEXPIRE', queue, longest_life)
  end
end
if class ~= '' then redis.call('SET', code, class, 'PX', life) end
redis.call('PEXPIRE', room, life)
redis.call('ZADD', index, now + life, room)
redis.call('ZREMRANGEBYSCORE', index, 0, now)
redis.call('PUBLISH', channel, wakeup)
return { 'stored', redis.call('ZRANGE', leases, now + 1, '+inf', 'BYSCORE') }
