-- Gives the seats in a queue that are due, and puts each off until its claim ends.
local queue, prefix, now, most, ends = KEYS[1], ARGV[1], ARGV[2], ARGV[3], ARGV[4]

local claimed = {}
for _, seat in ipairs(redis.call('ZRANGE', queue, 0, now, 'BYSCORE', 'LIMIT', 0, most)) do
  if redis.call('EXISTS', prefix .. string.match(seat, '^%x*')) == 1 then
    redis.call('ZADD', queue, ends, seat)
    table.insert(claimed, seat)
  else
    redis.call('ZREM', queue, seat)
  end
end
return claimed
