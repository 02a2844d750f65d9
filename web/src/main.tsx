import "./ui/ui.css";
import { render } from "preact";
import { Notices } from "./ui/notices";

const root = document.getElementById("app");
if (root) render(<Notices />, root);
