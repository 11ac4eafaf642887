import "./renames.ts";
import "../../module/open-sky.ts";
