-- One warp around a barrier: the last slice is multiplied before it, or is held and multiplied after it.
local fig = require("figure").new(318)
local timeline = require("timeline")
local SLICES, MULTIPLY, SPAN = 4, 2, 8 -- a load, like the issue of the copies, takes one unit of time

---@param y number
---@param title string
---@param held boolean whether the last slice is multiplied after the barrier
local function panel(y, title, held)
  fig:heading(y, title)
  local line = timeline.new(fig, { y = y + 42, lanes = { "取数", "乘法" }, span = SPAN, gap = 8 })
  local barrier = held and MULTIPLY or 2 * MULTIPLY
  local ready = barrier + 2
  line:task(1, 0, 1, "device", "读 " .. SLICES - 1)
  line:task(2, 0, MULTIPLY, "device", "乘 " .. SLICES - 2)
  line:task(2, MULTIPLY, 2 * MULTIPLY, "focus", "乘 " .. SLICES - 1)
  line:task(1, barrier, barrier + 1, "device", "复制")
  line:task(1, barrier + 1, ready, "device", "读 0")
  if ready > 2 * MULTIPLY then line:task(2, 2 * MULTIPLY, ready, "idle", "闲着") end
  for slice = 0, (SPAN - ready) // MULTIPLY - 1 do
    local start = ready + slice * MULTIPLY
    line:task(1, start, start + 1, "device", "读 " .. slice + 1)
    line:task(2, start, start + MULTIPLY, "device", "乘 " .. slice)
  end
  fig:line({ line:x(barrier), y + 32, line:x(barrier), line.bottom + 6 })
  fig:text(line:x(barrier), y + 22, "屏障")
  if held then line:axis() end
end

panel(14, "乘完再过屏障", false)
panel(170, "带着切片过屏障", true)
return fig
