/** The entry of the client that a server serves. */
import { mount } from "./mount";
import { httpTransport } from "./net/http/transport";

void mount(httpTransport);
