<!-- @component Sets or takes away the logo, at once. -->
<script lang="ts">
  import Confirm from "../../app/Confirm.svelte";
  import Problem from "../../app/Problem.svelte";
  import { Task } from "../../app/task.svelte";
  import { ApiError, type RequestOptions } from "../../net/http";
  import { logoAddress, site } from "../../net/site.svelte";
  import type { Site } from "../../protocol";
  import { identity } from "../players/identity.svelte";
  import { staff as t } from "./text";

  /** The server keeps no more than this, and a phone's photo would be too large to send whole. */
  const SIDE = 512;

  const task = new Task();
  let picker: HTMLInputElement;
  let removing = $state(false);

  async function shrunk(file: File): Promise<Blob> {
    const picture = await createImageBitmap(file).catch((error: unknown) => {
      throw new ApiError({ code: "bad_logo", message: String(error) });
    });
    const scale = Math.min(1, SIDE / Math.max(picture.width, picture.height));
    const canvas = new OffscreenCanvas(Math.ceil(picture.width * scale), Math.ceil(picture.height * scale));
    const pen = canvas.getContext("2d");
    if (pen)
      Object.assign(pen, { imageSmoothingQuality: "high" }).drawImage(picture, 0, 0, canvas.width, canvas.height);
    return canvas.convertToBlob();
  }

  async function send(options: RequestOptions) {
    site.logo = (await identity.request<Site>("/site/logo", options)).logo ?? "";
    removing = false;
  }

  function upload() {
    const file = picker.files?.[0];
    if (file) void task.run(async () => send({ method: "PUT", body: await shrunk(file) }));
    picker.value = "";
  }
</script>

<div class="row">
  {#if site.logo}<img src={logoAddress("192")} alt={t("site.logo")} width="56" height="56" />{/if}
  <input type="file" accept="image/png,image/jpeg,image/webp,image/gif" hidden bind:this={picker} onchange={upload} />
  <button type="button" class="button" aria-disabled={task.busy} onclick={() => picker.click()}>
    {t("site.logo.choose")}
  </button>
  {#if site.logo}
    <button type="button" class="button quiet" onclick={() => (removing = true)}>{t("remove")}</button>
  {/if}
</div>
<Problem code={task.problem} />

{#if removing}
  <Confirm
    title={t("site.logo")}
    text={t("site.logo.remove")}
    yes={t("remove")}
    onconfirm={() => send({ method: "DELETE" })}
    onclose={() => (removing = false)}
  />
{/if}
