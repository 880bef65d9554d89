-- Colours that all the furniture shares, so that a room looks like one carpenter's work.
return {
  wood = "#b07c45",
  pale_wood = "#cc9c5e",
  dark_wood = "#6f4728",
  iron = "#474b57",
  steel = "#aab3c0",
  gold = "#f0bf45",
  stone = "#8e929c",
  red = "#b93838",
  blue = "#3a6ea8",
  linen = "#f5ecd8",
  flame = { color = "#ffd98a", glow = 1 },
}
