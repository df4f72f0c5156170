import "./styles/index.css";
import { render } from "preact";
import { App } from "./app.tsx";
import { keepFocusInPlace } from "./ui/focus.ts";

keepFocusInPlace();
render(<App />, document.body);
