import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  Filler,
  Legend,
  LinearScale,
  LineController,
  LineElement,
  LogarithmicScale,
  PointElement,
  ScatterController,
  Tooltip,
} from 'chart.js';
import type { ChartConfiguration } from 'chart.js';

Chart.register(BarController, BarElement, CategoryScale, Filler, Legend, LinearScale, LineController, LineElement);
Chart.register(LogarithmicScale, PointElement, ScatterController, Tooltip);
Object.assign(Chart.defaults, { animation: false, maintainAspectRatio: false, locale: 'en' });
Chart.defaults.font.family = "'Inter Variable', system-ui, sans-serif";
Chart.defaults.plugins.legend.labels.boxWidth = 12;

export const chartPalettes = {
  dark: { text: '#a6a2b0', line: '#37353f', gold: '#e6b455', blue: '#6fb4ff', teal: '#4cc4b0', red: '#ff8a80' },
  light: { text: '#625e6b', line: '#e4e0d6', gold: '#b07a0c', blue: '#2168b8', teal: '#0d8573', red: '#b3261e' },
};
export type ChartPalette = typeof chartPalettes.dark;
export type ChartMaker = (palette: ChartPalette) => ChartConfiguration<'bar' | 'line' | 'scatter'>;

export const titled = (text: string): { title: { display: true; text: string } } => ({
  title: { display: true, text },
});

export const whole = (value: number): string => Math.round(value).toLocaleString('en');

export interface Series {
  label: string;
  colour: keyof ChartPalette;
  data: (number | null)[];
}

/** Bars that lie on their sides, so that long names fit, with each series stacked on the last. */
export function stackedBars(labels: string[], series: Series[], unit: string): ChartMaker {
  return (palette) => ({
    type: 'bar',
    data: {
      labels,
      datasets: series.map(({ label, colour, data }) => ({
        label,
        data,
        backgroundColor: palette[colour],
        maxBarThickness: 18,
      })),
    },
    options: {
      indexAxis: 'y',
      scales: {
        x: { stacked: true, ...titled(unit) },
        y: { stacked: true, grid: { display: false }, ticks: { autoSkip: false } },
      },
      plugins: { legend: { display: series.length > 1 } },
    },
  });
}

export const heightOfBars = (count: number): number => 90 + count * 22;
