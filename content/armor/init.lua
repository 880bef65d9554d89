-- A piece of armour is an item with `worn`. The origin of each worn model goes at the pivot of a bone, so each is drawn
-- around that pivot. At 18 voxels a metre to the figure's 20, it lies just outside the figure.
require("armor.leather")
require("armor.iron")
