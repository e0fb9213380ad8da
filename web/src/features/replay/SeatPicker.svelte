<script lang="ts">
  interface Props {
    label: string;
    names: string[];
    seat: number;
    /** Seats that can't be chosen. */
    barred?: number[];
  }

  let { label, names, seat = $bindable(), barred = [] }: Props = $props();
</script>

<label class="field">
  <span>{label}</span>
  <select bind:value={seat}>
    {#each names as name, value (value)}<option {value} disabled={barred.includes(value)}>{name}</option>{/each}
  </select>
</label>
