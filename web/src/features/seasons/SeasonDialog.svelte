<!-- @component Makes a season and opens it, or changes one. -->
<script lang="ts">
  import { untrack } from "svelte";
  import FormDialog from "../../app/FormDialog.svelte";
  import { navigate } from "../../app/router.svelte";
  import { seasons as t, tournaments } from "../../locales";
  import { LONGEST_TOURNAMENT_NAME, MOST_EVENINGS, type RoomCode, type Season } from "../../protocol";
  import Choices from "../../ui/Choices.svelte";
  import { takeFocus } from "../../ui/focus";
  import Stepper from "../../ui/Stepper.svelte";
  import { identity } from "../players/identity.svelte";
  import { newRequestId } from "../tournaments/api";

  interface Props {
    season?: Season;
    onchanged?: (season: Season) => void;
    onclose: () => void;
  }

  let { season, onchanged, onclose }: Props = $props();

  const old = untrack(() => season);
  const request_id = newRequestId();
  const plan = $state({ name: old?.name ?? "", all: !old?.best, best: old?.best ?? 5 });

  async function send() {
    const body = { name: plan.name, best: plan.all ? null : plan.best };
    if (old) return onchanged?.(await identity.request<Season>(`/seasons/${old.code}`, { method: "PATCH", body }));
    await identity.ensure();
    const { code } = await identity.request<RoomCode>("/seasons", { body: { ...body, request_id } });
    navigate(`/s/${code}`);
    return false;
  }
</script>

<FormDialog
  title={t(old ? "edit" : "new")}
  action={old ? tournaments("edit.action") : t("new.action")}
  onsubmit={send}
  {onclose}
>
  {#if !old}<p class="soft">{t("new.text")}</p>{/if}
  <label class="field">
    <span>{tournaments("new.name")}</span>
    <input
      bind:value={plan.name}
      placeholder={t("new.example")}
      maxlength={LONGEST_TOURNAMENT_NAME}
      {@attach takeFocus}
    />
  </label>
  <Choices
    label={t("new.counts")}
    values={[true, false]}
    bind:value={plan.all}
    name={(all) => t(all ? "new.all" : "new.best")}
  />
  {#if !plan.all}<Stepper label={t("evenings")} bind:value={plan.best} min={1} max={MOST_EVENINGS} />{/if}
</FormDialog>
