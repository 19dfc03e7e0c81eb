export { noteDestination as onRouterTransitionStart } from "@/lib/routes";
