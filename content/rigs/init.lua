ember.rig("biped", {})
