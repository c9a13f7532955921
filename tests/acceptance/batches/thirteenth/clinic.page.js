import '@angular/compiler';
import { Component } from '@angular/core';
import { FormsModule } from '@angular/forms';
import { MatButtonModule } from '@angular/material/button';
import { MatCheckboxModule } from '@angular/material/checkbox';
import { provideNativeDateAdapter } from '@angular/material/core';
import { MatDatepickerModule } from '@angular/material/datepicker';
import { MatExpansionModule } from '@angular/material/expansion';
import { MatIconModule } from '@angular/material/icon';
import { MatInputModule } from '@angular/material/input';
import { MatMenuModule } from '@angular/material/menu';
import { MatSelectModule } from '@angular/material/select';
import { MatSlideToggleModule } from '@angular/material/slide-toggle';
import { MatSliderModule } from '@angular/material/slider';
import { bootstrapApplication } from '@angular/platform-browser';

class Clinic {
  did = P.did;
  state = {
    doctor: 'Dr Amara Obi',
    date: new Date(2031, 2, 10),
    reason: '',
    pain: 2,
    fever: false,
    cough: false,
    headache: false,
    rash: false,
    texts: true,
    insurer: '',
    policy: '',
  };
}
Component({
  selector: 'app-clinic',
  imports: [
    FormsModule,
    MatButtonModule,
    MatCheckboxModule,
    MatDatepickerModule,
    MatExpansionModule,
    MatIconModule,
    MatInputModule,
    MatMenuModule,
    MatSelectModule,
    MatSlideToggleModule,
    MatSliderModule,
  ],
  template: `
<header class="bar"><h1>Book an appointment</h1>
<button matIconButton [matMenuTriggerFor]="menu" aria-label="Account menu"><mat-icon>account_circle</mat-icon></button>
<mat-menu #menu="matMenu"><button mat-menu-item (click)="did('records')">My records</button><button mat-menu-item (click)="did('sign out')">Sign out</button></mat-menu></header>
<div class="columns">
<mat-form-field><mat-label>Doctor</mat-label><mat-select [(ngModel)]="state.doctor">
@for (name of ['Dr Amara Obi', 'Dr Neil Fraser', 'Dr Priya Shah', 'Dr Vikram Shah']; track name) {<mat-option [value]="name">{{ name }}</mat-option>}
</mat-select></mat-form-field>
<mat-form-field><mat-label>Appointment date</mat-label><input matInput [matDatepicker]="picker" [(ngModel)]="state.date" /><mat-hint>MM/DD/YYYY</mat-hint><mat-datepicker-toggle matIconSuffix [for]="picker" /><mat-datepicker #picker /></mat-form-field>
</div>
<div class="stack">
<mat-form-field><mat-label>Reason for visit</mat-label><textarea matInput [(ngModel)]="state.reason"></textarea></mat-form-field>
<section><h2>Symptoms</h2><mat-checkbox [(ngModel)]="state.fever">Fever</mat-checkbox><mat-checkbox [(ngModel)]="state.cough">Cough</mat-checkbox><mat-checkbox [(ngModel)]="state.headache">Headache</mat-checkbox><mat-checkbox [(ngModel)]="state.rash">Rash</mat-checkbox></section>
<div class="bar"><label id="pain">Pain level (0 to 10)</label><mat-slider min="0" max="10" step="1" discrete showTickMarks><input matSliderThumb aria-labelledby="pain" [(ngModel)]="state.pain" /></mat-slider></div>
<mat-slide-toggle [(ngModel)]="state.texts">Text reminders</mat-slide-toggle>
<mat-expansion-panel><mat-expansion-panel-header><mat-panel-title>Insurance</mat-panel-title></mat-expansion-panel-header><div class="columns">
<mat-form-field><mat-label>Provider</mat-label><input matInput [(ngModel)]="state.insurer" /></mat-form-field>
<mat-form-field><mat-label>Policy number</mat-label><input matInput [(ngModel)]="state.policy" /></mat-form-field></div></mat-expansion-panel>
<div><button matButton="filled" (click)="did('book')">Book appointment</button></div>
</div>`,
})(Clinic);

void bootstrapApplication(Clinic, { providers: [provideNativeDateAdapter()] }).then(async (app) => {
  const { state } = app.components[0].instance;
  P.read = () => ({ ...state, date: state.date?.toLocaleDateString('sv') });
  await app.whenStable();
  await P.wait(400);
  P.ready = () => true;
});
