export { type BackboneResult, backbone } from "../backbone.js";
