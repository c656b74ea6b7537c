import { render } from "preact";
import { App } from "./app.js";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/play.css";

render(<App />, document.getElementById("page") as HTMLElement);
