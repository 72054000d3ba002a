package model

// NewScreen is all that the tests see of the model's insides.
var NewScreen = newModel
