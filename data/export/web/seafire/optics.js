// The GLSL that the water materials of every engine share.

export const optics = `
@OPTICS@`;

export const refraction = `
@REFRACTION@`;
