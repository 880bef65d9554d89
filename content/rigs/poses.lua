-- The game wants keyframes bone by bone, but a move is easier to picture pose by pose. This turns one into the other.
local poses = {}

---Degrees about X, Y and Z for each bone, as in `{ head = { 10, 0, 0 }, hips = { move = { 0, 0.1, 0 } } }`.
---@alias Pose table<string, table>

---Lays poses over each other. The later one wins a bone.
---@param ... Pose
---@return Pose
function poses.merge(...)
  local merged = {}
  for _, pose in ipairs({ ... }) do
    for bone, joint in pairs(pose) do merged[bone] = joint end
  end
  return merged
end

---Swaps left and right, which gives the second half of a stride.
---@param pose Pose
---@return Pose
function poses.mirror(pose)
  local mirrored = {}
  for bone, joint in pairs(pose) do
    local move = joint.move
    mirrored[(bone:gsub("%a+$", { left = "right", right = "left" }))] = {
      joint[1] or 0, -(joint[2] or 0), -(joint[3] or 0), move = move and { -move[1], move[2], move[3] },
    }
  end
  return mirrored
end

---Makes an animation. A bone that only some frames name is at rest in the others.
---@param frames table Each is `{ at, pose, pose, ... }`. `duration`, `loop` and `stride` are passed on.
---@return ember.Animation
function poses.animation(frames)
  local bones, merged = {}, {}
  for i, frame in ipairs(frames) do
    merged[i] = poses.merge(unpack(frame, 2))
    for bone in pairs(merged[i]) do bones[bone] = {} end
  end
  for bone, keyframes in pairs(bones) do
    for i, frame in ipairs(frames) do
      local joint = merged[i][bone] or {}
      keyframes[i] = { at = frame[1], rotate = { joint[1] or 0, joint[2] or 0, joint[3] or 0 }, move = joint.move }
    end
  end
  return { duration = frames.duration, loop = frames.loop, stride = frames.stride, bones = bones }
end

---Makes a loop that passes evenly through some poses and back to the first.
---@param frames table Poses. `duration` and `stride` are passed on.
---@return ember.Animation
function poses.cycle(frames)
  local timed = { duration = frames.duration, stride = frames.stride, loop = true }
  for i = 0, #frames do timed[i + 1] = { i / #frames, frames[i % #frames + 1] } end
  return poses.animation(timed)
end

---Makes a loop of two steps from the poses of one.
---@param frames table Poses. `duration` and `stride` are passed on.
---@return ember.Animation
function poses.steps(frames)
  local both = { duration = frames.duration, stride = frames.stride }
  for i, pose in ipairs(frames) do both[i] = pose end
  for i, pose in ipairs(frames) do both[#frames + i] = poses.mirror(pose) end
  return poses.cycle(both)
end

return poses
