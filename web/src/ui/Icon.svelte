<!-- @component A picture beside a label. It is hidden from screen readers, so the label must say it all. -->
<script lang="ts">
  import * as icons from "./icons";

  let { name, size = 20 }: { name: keyof typeof icons; size?: number } = $props();

  const Picture = $derived(icons[name]);
</script>

<Picture {size} aria-hidden="true" />
