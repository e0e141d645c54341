/** The entry of the client that a server serves. */
import { mount } from "./mount";
import { httpTransport } from "./net/http/transport";
import { OrganiserDialogs } from "./organiser/OrganiserDialogs";
import { OrganiserPanel } from "./organiser/OrganiserPanel";
import { watchServer } from "./organiser/watchServer";

void mount(httpTransport, { notice: <OrganiserDialogs />, news: <OrganiserPanel /> });
watchServer();
