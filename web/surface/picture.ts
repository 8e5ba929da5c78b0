import { ImageApi } from "@a2ui/web_core/v0_9/basic_catalog";
import { html } from "lit";
import { SurfaceElement } from "./element.ts";

/** The renderer's own Image sets a style attribute, which a strict Content-Security-Policy refuses. */
class PictureElement extends SurfaceElement<{ url: string; description: string }> {
  protected readonly api = ImageApi;

  override render() {
    const { url, description } = this.props;
    return html`<img referrerpolicy="no-referrer" loading="lazy" alt=${description} src=${url} />`;
  }
}

export const Picture = { ...ImageApi, tagName: "saydo-picture", element: PictureElement };
